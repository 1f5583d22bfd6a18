type: Batch
timelimit: 1000ms
match: Lines
extend:
  - type: Text
    path: ./eight-puzzle
    in: "/*.in"
    out: "/*.out"
