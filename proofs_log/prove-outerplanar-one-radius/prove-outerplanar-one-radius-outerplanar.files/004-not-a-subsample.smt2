; OuterplanarOneRadius: the failure `not-a-subsample` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress1.0 () Int)
(declare-fun positive.1 (Int) Bool)
(declare-fun negative.2 (Int) Bool)
(declare-fun compress2.3 () Int)
(declare-fun distance.4 (Int Int) Int)
(declare-fun radius.5 () Int)
(define-fun term.6 () Bool (<= (distance.4 compress1.0 compress2.3) (ite (positive.1 compress1.0) radius.5 (+ radius.5 1)) (distance.4 compress1.0 compress2.3)))
(declare-fun forall.7 () Bool)
(assert (and (or (positive.1 compress1.0) (negative.2 compress1.0)) term.6 forall.7))
; the failure
(assert (not (or (positive.1 compress1.0) (negative.2 compress1.0))))
(check-sat)
