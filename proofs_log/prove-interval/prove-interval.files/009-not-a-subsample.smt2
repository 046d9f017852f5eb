; Interval: the failure `not-a-subsample` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress0.0 () Int)
(declare-fun positive.1 (Int) Bool)
(declare-fun forall.2 () Bool)
(assert (and (positive.1 compress0.0) forall.2))
; the failure
(declare-fun compress1.3 () Int)
(declare-fun negative.4 (Int) Bool)
(define-fun term.5 () Bool (and (not (= compress0.0 compress1.3)) (or (= compress0.0 compress1.3) (not (or (positive.1 compress0.0) (negative.4 compress0.0))))))
(assert term.5)
(check-sat)
