; IntervalPlain: the failure `not-a-subsample` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress0.0 () Int)
(declare-fun positive.1 (Int) Bool)
(assert (positive.1 compress0.0))
; the failure
(declare-fun negative.2 (Int) Bool)
(assert (not (or (positive.1 compress0.0) (negative.2 compress0.0))))
(check-sat)
