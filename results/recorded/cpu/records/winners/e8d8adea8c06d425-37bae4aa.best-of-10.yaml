
# valid MRR 0.4515, from 10 trials in 191 s
# * 0.4515         reg_weight=0.045 lr=0.5
#   0.3949 pruned  reg_weight=0.09 lr=0.5
#   0.4438         reg_weight=0.0225 lr=0.5
#   0.4505         reg_weight=0.045 lr=1.0
#   0.4403         reg_weight=0.045 lr=0.25
#   0.4424         reg_weight=0.0636 lr=0.5
#   0.4470         reg_weight=0.0318 lr=0.5
#   0.4507         reg_weight=0.045 lr=0.707
#   0.4487         reg_weight=0.045 lr=0.354
#   0.4489         reg_weight=0.0535 lr=0.5
- datasets: [wn18rr]
  models: [simple]
  losses: [ce]
  settings: {reg_weight: 0.045, lr: 0.5}
