; IntervalPlain: the failure `inconsistent` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress0.0 () Int)
(declare-fun positive.1 (Int) Bool)
(declare-fun forall.2 () Bool)
(assert (and (positive.1 compress0.0) forall.2))
(declare-fun compress4.3 () Int)
(assert (and (not (positive.1 compress0.0)) (or (not (positive.1 compress4.3)) (not (<= 0 compress4.3)))))
(check-sat)
