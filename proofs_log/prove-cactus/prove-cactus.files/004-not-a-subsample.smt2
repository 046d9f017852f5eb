; Cactus: the failure `not-a-subsample` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress1.0 () Int)
(declare-fun negative.1 (Int) Bool)
(assert (negative.1 compress1.0))
; the failure
(declare-fun positive.2 (Int) Bool)
(assert (not (or (positive.2 compress1.0) (negative.1 compress1.0))))
(check-sat)
