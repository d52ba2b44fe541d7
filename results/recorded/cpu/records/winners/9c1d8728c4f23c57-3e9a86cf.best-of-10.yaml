
# valid MRR 0.4190, from 10 trials in 1875 s
# * 0.4190         reg_weight=0.0 gamma=13.5 lr=0.01
#   0.3484 pruned  reg_weight=0.0 gamma=20.2 lr=0.01
#   0.4129         reg_weight=0.0 gamma=9.0 lr=0.01
#   0.4107         reg_weight=0.0 gamma=13.5 lr=0.02
#   0.3302 pruned  reg_weight=0.0 gamma=13.5 lr=0.005
#   0.4156         reg_weight=0.0 gamma=16.5 lr=0.01
#   0.4162         reg_weight=0.0 gamma=11.0 lr=0.01
#   0.4168         reg_weight=0.0 gamma=13.5 lr=0.0141
#   0.3541 pruned  reg_weight=0.0 gamma=13.5 lr=0.00707
#   0.4179         reg_weight=0.0 gamma=14.9 lr=0.01
- datasets: [wn18rr]
  models: [pairre]
  losses: [margin]
  settings: {reg_weight: 0.0, gamma: 13.5, lr: 0.01}
