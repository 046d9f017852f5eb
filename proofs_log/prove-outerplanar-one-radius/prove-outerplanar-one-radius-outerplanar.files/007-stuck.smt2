; OuterplanarOneRadius: the failure `stuck` on one path. This has no model.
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
(declare-fun forall.8 () Bool)
(declare-fun forall.9 () Bool)
(assert (and forall.8 forall.9))
(declare-fun compress3.10 () Int)
(declare-fun compress4.11 () Int)
(define-fun term.12 () Bool (<= (distance.4 compress1.0 compress4.11) (ite (positive.1 compress1.0) radius.5 (+ radius.5 1)) (distance.4 compress1.0 compress4.11)))
(define-fun term.13 () Bool (or (and (positive.1 compress3.10) (not (<= (distance.4 compress4.11 compress3.10) radius.5))) (and (negative.2 compress3.10) (<= (distance.4 compress4.11 compress3.10) radius.5))))
(declare-fun forall.14 () Bool)
(assert (and (or (positive.1 compress3.10) (negative.2 compress3.10)) term.12 term.13 forall.14))
; the range of a term
(declare-fun order.15 () Int)
(define-fun term.16 () Bool (or (and (not (positive.1 compress3.10)) (not (negative.2 compress3.10))) (and (<= 0 compress3.10) (not (<= order.15 compress3.10)))))
(assert (and (or (not (positive.1 compress3.10)) (not (negative.2 compress3.10))) term.16))
; the failure
(declare-fun forall.17 () Bool)
(assert forall.17)
; the path
(assert (or (not forall.9) (not (negative.2 compress3.10)) (not (<= (distance.4 compress2.3 compress3.10) radius.5))))
; the failure
(define-fun term.18 () Bool (or (not forall.17) (not term.6) (and (positive.1 compress3.10) (not (<= (distance.4 compress2.3 compress3.10) radius.5))) (and (negative.2 compress3.10) (<= (distance.4 compress2.3 compress3.10) radius.5))))
(assert term.18)
; the path
(assert (or (not forall.8) (not (positive.1 compress3.10)) (<= (distance.4 compress2.3 compress3.10) radius.5)))
(check-sat)
