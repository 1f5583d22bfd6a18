type: Batch
timelimit: 2000ms
match: Lines
extend:
  - type: Text
    path: ./atcoder-abc901_b
    in: "/*.in"
    out: "/*.out"
cases:
  - in: |
      7 3
    out: |
      2.3333333
  - in: |
      8 2
    out: |
      4.0
