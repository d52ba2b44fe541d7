
# valid MRR 0.4368, from 10 trials in 213 s
# * 0.4368         reg_weight=0.01 lr=0.4
#   0.4264         reg_weight=0.02 lr=0.4
#   0.4267         reg_weight=0.005 lr=0.4
#   0.4317         reg_weight=0.01 lr=0.8
#   0.4257         reg_weight=0.01 lr=0.2
#   0.4364         reg_weight=0.0141 lr=0.4
#   0.4330         reg_weight=0.00707 lr=0.4
#   0.4364         reg_weight=0.01 lr=0.566
#   0.4335         reg_weight=0.01 lr=0.283
#   0.4361         reg_weight=0.0119 lr=0.4
- datasets: [wn18rr]
  models: [simple]
  losses: [rank]
  settings: {reg_weight: 0.01, lr: 0.4}
