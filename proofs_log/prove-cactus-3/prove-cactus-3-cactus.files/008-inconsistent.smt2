; Cactus3: the failure `inconsistent` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress3.0 () Int)
(declare-fun positive.1 (Int) Bool)
(declare-fun compress2.2 () Int)
(assert (and (positive.1 compress3.0) (not (<= compress2.2 compress3.0))))
(declare-fun compress4.3 () Int)
(assert (and (not (positive.1 compress2.2)) (not (positive.1 compress3.0)) (not (positive.1 compress4.3))))
(check-sat)
