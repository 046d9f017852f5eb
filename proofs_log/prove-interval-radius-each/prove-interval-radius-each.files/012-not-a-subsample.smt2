; Interval: the failure `not-a-subsample` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress1.0 () Int)
(declare-fun positive.1 (Int) Bool)
(declare-fun forall.2 () Bool)
(declare-fun forall.3 () Bool)
(define-fun term.4 () Bool (and (or (not (<= 0 compress1.0)) (positive.1 compress1.0)) (or (not (<= 0 compress1.0)) forall.2) (or (<= 0 compress1.0) forall.3)))
(assert term.4)
; the failure
(declare-fun negative.5 (Int) Bool)
(assert (and (<= 0 compress1.0) (not (or (positive.1 compress1.0) (negative.5 compress1.0)))))
(check-sat)
