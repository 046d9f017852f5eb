; Cycle: the failure `not-a-subsample` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress3.0 () Int)
(declare-fun negative.1 (Int) Bool)
(declare-fun forall.2 () Bool)
(assert (and (negative.1 compress3.0) forall.2))
; the failure
(declare-fun positive.3 (Int) Bool)
(assert (not (or (positive.3 compress3.0) (negative.1 compress3.0))))
(check-sat)
