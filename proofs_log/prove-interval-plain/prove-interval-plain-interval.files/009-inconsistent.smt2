; IntervalPlain: the failure `inconsistent` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress0.0 () Int)
(declare-fun positive.1 (Int) Bool)
(assert (positive.1 compress0.0))
(assert (not (positive.1 compress0.0)))
(check-sat)
