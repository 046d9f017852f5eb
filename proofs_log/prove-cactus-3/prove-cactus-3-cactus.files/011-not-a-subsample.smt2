; Cactus3: the failure `not-a-subsample` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress3.0 () Int)
(declare-fun negative.1 (Int) Bool)
(declare-fun compress1.2 () Int)
(declare-fun distance.3 (Int Int) Int)
(declare-fun compress2.4 () Int)
(assert (and (negative.1 compress3.0) (<= (distance.3 compress1.2 compress3.0) (distance.3 compress1.2 compress2.4))))
; the failure
(declare-fun positive.5 (Int) Bool)
(assert (not (or (positive.5 compress3.0) (negative.1 compress3.0))))
(check-sat)
