title: Quiz
questions: [my-frame, {template: my-passing, points: 8}, my-counts]
