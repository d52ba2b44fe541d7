
# valid MRR 0.2444, from 10 trials in 629 s
# * 0.2444         reg_weight=0.00125 tau=1.5 lr=0.0015
#   0.2424         reg_weight=0.0025 tau=1.5 lr=0.0015
#   0.2446         reg_weight=0.000625 tau=1.5 lr=0.0015
#   0.2406         reg_weight=0.00125 tau=2.25 lr=0.0015
#   0.2358         reg_weight=0.00125 tau=1.0 lr=0.0015
#   0.2442         reg_weight=0.00125 tau=1.5 lr=0.003
#   0.2360         reg_weight=0.00125 tau=1.5 lr=0.00075
#   0.2440         reg_weight=0.00177 tau=1.5 lr=0.0015
#   0.2441         reg_weight=0.000884 tau=1.5 lr=0.0015
#   0.2433         reg_weight=0.00125 tau=1.84 lr=0.0015
- datasets: [fb15k-237]
  models: [compounde]
  losses: [rank]
  settings: {reg_weight: 0.00125, tau: 1.5, lr: 0.0015}
