; Cycle: the failure `inconsistent` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress0.0 () Int)
(declare-fun negative.1 (Int) Bool)
(declare-fun successor.2 (Int) Int)
(assert (and (negative.1 compress0.0) (not (negative.1 (successor.2 compress0.0)))))
(assert (not (negative.1 compress0.0)))
(check-sat)
