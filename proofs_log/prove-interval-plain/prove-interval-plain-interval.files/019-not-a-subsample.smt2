; IntervalPlain: the failure `not-a-subsample` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress1.0 () Int)
(declare-fun positive.1 (Int) Bool)
(declare-fun forall.2 () Bool)
(assert (and (positive.1 compress1.0) forall.2))
; the failure
(declare-fun negative.3 (Int) Bool)
(assert (not (or (positive.1 compress1.0) (negative.3 compress1.0))))
(check-sat)
