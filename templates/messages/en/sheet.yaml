sheet:
  title: Run-time storage organisation
  instructions: >-
    Write each answer in its box. The boxes of a question share its points equally. Follow the rules printed
    with each question. Separate the items of a list with spaces or commas, and write `none` for an empty one.
  id: Sheet {id}
  name: Name
  student: Student ID
  score: Score
  points: "{points} points"
  points-one: 1 point
  rules: Rules.
  between-sentences: " "
form:
  how: Type each answer after its label. Leave the sheet line as it is, and see that the student line has your id.
solutions:
  title: "{title}: solutions"
  list: "{title}: answers"
  footer: Solutions to sheet {id}
  answers: Answers
  steps: Worked solution
  or-others: (or one of {count} others)
  or-others-one: (or one other)
  stale: This version of exgen does not derive the answers in the key, so it shows no steps. The key decides the marks.
