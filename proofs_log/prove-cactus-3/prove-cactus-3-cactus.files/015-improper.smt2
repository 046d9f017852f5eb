; Cactus3: the failure `improper` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress3.0 () Int)
(declare-fun negative.1 (Int) Bool)
(declare-fun compress1.2 () Int)
(declare-fun distance.3 (Int Int) Int)
(declare-fun compress2.4 () Int)
(assert (and (negative.1 compress3.0) (<= (distance.3 compress1.2 compress3.0) (distance.3 compress1.2 compress2.4))))
; the range of a term
(declare-fun positive.5 (Int) Bool)
(declare-fun order.6 () Int)
(define-fun term.7 () Bool (or (and (not (positive.5 compress3.0)) (not (negative.1 compress3.0))) (and (<= 0 compress3.0) (not (<= order.6 compress3.0)))))
(assert (and (or (not (positive.5 compress3.0)) (not (negative.1 compress3.0))) term.7))
; the path
(declare-fun reconstruct0.8 () Int)
(define-fun term.9 () Bool (or (and (= reconstruct0.8 compress2.4) (positive.5 compress2.4)) (and (= reconstruct0.8 compress3.0) (positive.5 compress3.0))))
(assert term.9)
; the failure
(declare-fun reconstruct2.10 () Int)
(declare-fun forall.11 () Bool)
(assert (and (not (<= 0 (distance.3 reconstruct2.10 reconstruct0.8))) forall.11))
; the assumption Distance
(declare-fun forall.12 () Bool)
(declare-fun forall.13 () Bool)
(declare-fun forall.14 () Bool)
(declare-fun forall.15 () Bool)
(assert (and forall.12 forall.13 forall.14 forall.15))
(assert (or (not forall.13) (<= 0 (distance.3 reconstruct2.10 compress2.4))))
(check-sat)
