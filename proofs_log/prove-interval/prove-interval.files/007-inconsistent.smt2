; Interval: the failure `inconsistent` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun forall.0 () Bool)
(assert (not forall.0))
(declare-fun witness0.1 () Int)
(declare-fun positive.2 (Int) Bool)
(assert (or forall.0 (positive.2 witness0.1)))
(declare-fun forall.3 () Bool)
(assert forall.3)
(declare-fun compress0.4 () Int)
(assert (positive.2 compress0.4))
; the range of a term
(declare-fun negative.5 (Int) Bool)
(declare-fun order.6 () Int)
(define-fun term.7 () Bool (or (and (not (positive.2 compress0.4)) (not (negative.5 compress0.4))) (and (<= 0 compress0.4) (not (<= order.6 compress0.4)))))
(assert (and (or (not (positive.2 compress0.4)) (not (negative.5 compress0.4))) term.7))
; the failure
(declare-fun forall.8 () Bool)
(declare-fun forall.9 () Bool)
(assert (or (not forall.8) (not forall.9)))
(declare-fun witness1.10 () Int)
(declare-fun distance.11 (Int Int) Int)
(assert (or forall.8 (and (negative.5 witness1.10) (<= (distance.11 compress0.4 witness1.10) 0))))
(declare-fun witness2.12 () Int)
(assert (or forall.9 (and (positive.2 witness2.12) (not (<= (distance.11 compress0.4 witness2.12) 0)))))
; the assumption Distance
(declare-fun forall.13 () Bool)
(declare-fun forall.14 () Bool)
(declare-fun forall.15 () Bool)
(declare-fun forall.16 () Bool)
(assert (and forall.13 forall.14 forall.15 forall.16))
; the path
(assert (or (not forall.3) (not (positive.2 compress0.4)) (not (positive.2 witness0.1)) (<= witness0.1 compress0.4)))
; the assumption Distance
(define-fun term.17 () Bool (or (not forall.15) (not (<= (distance.11 compress0.4 witness1.10) 0 (distance.11 compress0.4 witness1.10))) (= compress0.4 witness1.10)))
(assert term.17)
; the path
(assert (or (not forall.3) (not (positive.2 witness0.1)) (not (positive.2 compress0.4)) (<= compress0.4 witness0.1)))
; the assumption Distance
(assert (or (not forall.14) (<= 0 (distance.11 compress0.4 witness1.10))))
; the path
(assert (or (not forall.3) (not (positive.2 compress0.4)) (not (positive.2 witness2.12)) (<= witness2.12 compress0.4)))
; the assumption Distance
(assert (or (not forall.16) (<= (distance.11 compress0.4 compress0.4) 0 (distance.11 compress0.4 compress0.4))))
; the path
(assert (or (not forall.3) (not (positive.2 witness2.12)) (not (positive.2 compress0.4)) (<= compress0.4 witness2.12)))
(check-sat)
