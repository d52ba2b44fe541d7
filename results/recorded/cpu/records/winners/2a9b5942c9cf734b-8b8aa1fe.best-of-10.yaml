
# valid MRR 0.2845, from 10 trials in 572 s
# * 0.2845         reg_weight=0.0001 tau=0.87 sum_weight=60.0 lr=0.003
#   0.2848         reg_weight=0.0002 tau=0.87 sum_weight=60.0 lr=0.003
#   0.2845         reg_weight=5e-05 tau=0.87 sum_weight=60.0 lr=0.003
#   0.2514 pruned  reg_weight=0.0001 tau=1.3 sum_weight=60.0 lr=0.003
#   0.2839         reg_weight=0.0001 tau=0.58 sum_weight=60.0 lr=0.003
#   0.2534 pruned  reg_weight=0.0001 tau=0.87 sum_weight=240.0 lr=0.003
#   0.2782         reg_weight=0.0001 tau=0.87 sum_weight=15.0 lr=0.003
#   0.2813         reg_weight=0.0001 tau=0.87 sum_weight=60.0 lr=0.006
#   0.2853         reg_weight=0.0001 tau=0.87 sum_weight=60.0 lr=0.0015
#   0.2849         reg_weight=0.000141 tau=0.87 sum_weight=60.0 lr=0.003
- datasets: [fb15k-237]
  models: [compounde]
  losses: [rr]
  settings: {reg_weight: 0.0001, tau: 0.87, sum_weight: 60.0, lr: 0.003}
