; Interval: the failure `inconsistent` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun radius.0 () Int)
(assert (<= radius.0 0 radius.0))
(declare-fun forall.1 () Bool)
(assert (not forall.1))
(declare-fun witness0.2 () Int)
(declare-fun positive.3 (Int) Bool)
(assert (or forall.1 (positive.3 witness0.2)))
(declare-fun forall.4 () Bool)
(assert forall.4)
(declare-fun compress0.5 () Int)
(assert (positive.3 compress0.5))
; the range of a term
(declare-fun negative.6 (Int) Bool)
(declare-fun order.7 () Int)
(define-fun term.8 () Bool (or (and (not (positive.3 compress0.5)) (not (negative.6 compress0.5))) (and (<= 0 compress0.5) (not (<= order.7 compress0.5)))))
(assert (and (or (not (positive.3 compress0.5)) (not (negative.6 compress0.5))) term.8))
; the failure
(declare-fun forall.9 () Bool)
(declare-fun forall.10 () Bool)
(assert (or (not forall.9) (not forall.10)))
(declare-fun witness1.11 () Int)
(declare-fun distance.12 (Int Int) Int)
(assert (or forall.9 (and (negative.6 witness1.11) (<= (distance.12 compress0.5 witness1.11) 0))))
(declare-fun witness2.13 () Int)
(assert (or forall.10 (and (positive.3 witness2.13) (not (<= (distance.12 compress0.5 witness2.13) 0)))))
; the sample is realizable
(declare-fun forall.14 () Bool)
(declare-fun forall.15 () Bool)
(assert (and forall.14 forall.15))
; the assumption Distance
(declare-fun forall.16 () Bool)
(declare-fun forall.17 () Bool)
(declare-fun forall.18 () Bool)
(declare-fun forall.19 () Bool)
(assert (and forall.16 forall.17 forall.18 forall.19))
; the path
(assert (or (not forall.4) (not (positive.3 compress0.5)) (not (positive.3 witness0.2)) (<= witness0.2 compress0.5)))
; the assumption Distance
(define-fun term.20 () Bool (or (not forall.18) (not (<= (distance.12 compress0.5 witness1.11) 0 (distance.12 compress0.5 witness1.11))) (= compress0.5 witness1.11)))
(assert term.20)
; the sample is realizable
(declare-fun target0.21 () Int)
(assert (or (not forall.15) (not (positive.3 compress0.5)) (<= (distance.12 target0.21 compress0.5) radius.0)))
; the path
(assert (or (not forall.4) (not (positive.3 witness0.2)) (not (positive.3 compress0.5)) (<= compress0.5 witness0.2)))
; the assumption Distance
(assert (or (not forall.17) (<= 0 (distance.12 compress0.5 witness1.11))))
(define-fun term.22 () Bool (or (not forall.18) (not (<= (distance.12 target0.21 compress0.5) 0 (distance.12 target0.21 compress0.5))) (= target0.21 compress0.5)))
(assert term.22)
(assert (or (not forall.17) (<= 0 (distance.12 target0.21 compress0.5))))
; the sample is realizable
(assert (or (not forall.15) (not (positive.3 witness2.13)) (<= (distance.12 target0.21 witness2.13) radius.0)))
(check-sat)
