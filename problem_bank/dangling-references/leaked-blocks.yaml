kind: dead-storage
topic: dangling-references
title: {en: Leaked blocks, zh-CN: 泄漏的堆块}
difficulty: 3
language: c
draw:
  p: {shuffle: [p, q, r]}
  grown: {sample: {from: [p, q, r], count: 2}}
  freed: {choice: [p, q, r]}
  moved: {sample: {from: [p, q, r], count: 2}}
  source: {choice: ["{{ moved[1] }}", "{{ moved[1] }}->next", "{{ moved[0] }}->next"]}
source: |
  struct node { struct node *next; };

  struct node *make(struct node *next)
  {
      struct node *n = malloc(sizeof *n);
      n->next = next;
      return n;
  }

  int main(void)
  {
      struct node *p, *q, *r;
      {{ p[0] }} = make(NULL);
      {{ p[1] }} = make(NULL);
      {{ p[2] }} = make(NULL);
      {{ grown[0] }} = make({{ grown[0] }});
      {{ grown[1] }}->next = make(NULL);
      {{ moved[0] }} = {{ source }};
      free({{ freed }});
      return 0; @here
  }
ask: {line: "{{ at.here }}", give: [dangling, leaked, reachable]}
require: [leaked >= 1, reachable >= 1, dangling >= 1]
