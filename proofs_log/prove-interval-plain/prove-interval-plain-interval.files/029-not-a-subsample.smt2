; IntervalPlain: the failure `not-a-subsample` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress6.0 () Int)
(declare-fun positive.1 (Int) Bool)
(declare-fun compress0.2 () Int)
(assert (and (positive.1 compress6.0) (not (= compress6.0 compress0.2))))
; the failure
(declare-fun negative.3 (Int) Bool)
(assert (not (or (positive.1 compress6.0) (negative.3 compress6.0))))
(check-sat)
