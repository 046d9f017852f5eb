; Cactus3: the failure `stuck` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress0.0 () Int)
(declare-fun compress1.1 () Int)
(declare-fun steps.2 (Int Int) Int)
(declare-fun forall.3 () Bool)
(declare-fun forall.4 () Bool)
(assert (and (<= (steps.2 compress0.0 compress1.1) 1 (steps.2 compress0.0 compress1.1)) forall.3 (not forall.4)))
(declare-fun compress2.5 () Int)
(declare-fun positive.6 (Int) Bool)
(declare-fun forall.7 () Bool)
(assert (and (positive.6 compress2.5) forall.7))
; the range of a term
(declare-fun negative.8 (Int) Bool)
(declare-fun order.9 () Int)
(define-fun term.10 () Bool (or (and (not (positive.6 compress2.5)) (not (negative.8 compress2.5))) (and (<= 0 compress2.5) (not (<= order.9 compress2.5)))))
(assert (and (or (not (positive.6 compress2.5)) (not (negative.8 compress2.5))) term.10))
; the path
(declare-fun compress3.11 () Int)
(declare-fun distance.12 (Int Int) Int)
(assert (and (negative.8 compress3.11) (<= (distance.12 compress1.1 compress3.11) (distance.12 compress1.1 compress2.5))))
; the range of a term
(define-fun term.13 () Bool (or (and (not (positive.6 compress3.11)) (not (negative.8 compress3.11))) (and (<= 0 compress3.11) (not (<= order.9 compress3.11)))))
(assert (and (or (not (positive.6 compress3.11)) (not (negative.8 compress3.11))) term.13))
; the path
(declare-fun reconstruct0.14 () Int)
(define-fun term.15 () Bool (or (and (= reconstruct0.14 compress2.5) (positive.6 compress2.5)) (and (= reconstruct0.14 compress3.11) (positive.6 compress3.11))))
(assert term.15)
(declare-fun reconstruct1.16 () Int)
(define-fun term.17 () Bool (or (and (= reconstruct1.16 compress2.5) (negative.8 compress2.5)) (and (= reconstruct1.16 compress3.11) (negative.8 compress3.11))))
(assert term.17)
; the failure
(declare-fun forall.18 () Bool)
(assert forall.18)
(define-fun term.19 () Bool (or (not forall.18) (<= (distance.12 compress0.0 reconstruct1.16) (distance.12 compress0.0 reconstruct0.14)) (not (<= (steps.2 compress0.0 compress1.1) 1 (steps.2 compress0.0 compress1.1))) (not (<= (distance.12 compress1.1 reconstruct1.16) (distance.12 compress1.1 reconstruct0.14)))))
(assert term.19)
; the path
(define-fun term.20 () Bool (or (not forall.3) (not (negative.8 compress3.11)) (not (positive.6 compress2.5)) (not (<= (distance.12 compress0.0 compress3.11) (distance.12 compress0.0 compress2.5)))))
(assert term.20)
(check-sat)
