; OuterplanarOneRadius: the failure `not-a-subsample` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress3.0 () Int)
(declare-fun positive.1 (Int) Bool)
(declare-fun negative.2 (Int) Bool)
(declare-fun compress1.3 () Int)
(declare-fun compress4.4 () Int)
(declare-fun distance.5 (Int Int) Int)
(declare-fun radius.6 () Int)
(define-fun term.7 () Bool (<= (distance.5 compress1.3 compress4.4) (ite (positive.1 compress1.3) radius.6 (+ radius.6 1)) (distance.5 compress1.3 compress4.4)))
(define-fun term.8 () Bool (or (and (positive.1 compress3.0) (not (<= (distance.5 compress4.4 compress3.0) radius.6))) (and (negative.2 compress3.0) (<= (distance.5 compress4.4 compress3.0) radius.6))))
(declare-fun forall.9 () Bool)
(assert (and (or (positive.1 compress3.0) (negative.2 compress3.0)) term.7 term.8 forall.9))
; the failure
(assert (not (or (positive.1 compress3.0) (negative.2 compress3.0))))
(check-sat)
