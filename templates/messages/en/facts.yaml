facts:
  options: "{head}: {options}."
  blank: "{item} ({head})"
  order: The numbers of the steps, from first to last
  why: Why
