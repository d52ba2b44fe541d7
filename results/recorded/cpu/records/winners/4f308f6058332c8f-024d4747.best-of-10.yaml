
# valid MRR 0.4429, from 10 trials in 215 s
# * 0.4429         reg_weight=0.003 sum_weight=10.0 lr=0.5
#   0.4406         reg_weight=0.006 sum_weight=10.0 lr=0.5
#   0.4338         reg_weight=0.0015 sum_weight=10.0 lr=0.5
#   0.4437         reg_weight=0.003 sum_weight=40.0 lr=0.5
#   0.4249         reg_weight=0.003 sum_weight=2.5 lr=0.5
#   0.4437         reg_weight=0.003 sum_weight=10.0 lr=1.0
#   0.4293         reg_weight=0.003 sum_weight=10.0 lr=0.25
#   0.4405         reg_weight=0.00424 sum_weight=10.0 lr=0.5
#   0.4348         reg_weight=0.00212 sum_weight=10.0 lr=0.5
#   0.4435         reg_weight=0.003 sum_weight=20.0 lr=0.5
- datasets: [wn18rr]
  models: [simple]
  losses: [rr]
  settings: {reg_weight: 0.003, sum_weight: 10.0, lr: 0.5}
