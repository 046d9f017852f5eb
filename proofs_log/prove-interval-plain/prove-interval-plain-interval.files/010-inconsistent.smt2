; IntervalPlain: the failure `inconsistent` on one path. This has no model.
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
(declare-fun reconstruct0.5 () Int)
(assert (and (= reconstruct0.5 compress0.4) (positive.2 compress0.4)))
; the failure
(declare-fun forall.6 () Bool)
(declare-fun forall.7 () Bool)
(assert (or (not forall.6) (not forall.7)))
(declare-fun witness1.8 () Int)
(declare-fun negative.9 (Int) Bool)
(declare-fun distance.10 (Int Int) Int)
(assert (or forall.6 (and (negative.9 witness1.8) (<= (distance.10 reconstruct0.5 witness1.8) 0))))
(declare-fun witness2.11 () Int)
(assert (or forall.7 (and (positive.2 witness2.11) (not (<= (distance.10 reconstruct0.5 witness2.11) 0)))))
; the sample is realizable
(declare-fun target1.12 () Int)
(declare-fun largest_radius.13 () Int)
(declare-fun forall.14 () Bool)
(declare-fun forall.15 () Bool)
(assert (and (<= target1.12 largest_radius.13) forall.14 forall.15))
; the assumption Distance
(declare-fun forall.16 () Bool)
(declare-fun forall.17 () Bool)
(declare-fun forall.18 () Bool)
(declare-fun forall.19 () Bool)
(assert (and forall.16 forall.17 forall.18 forall.19))
; the assumption Triangle
(declare-fun forall.20 () Bool)
(assert forall.20)
; the path
(assert (or (not forall.3) (not (positive.2 compress0.4)) (not (positive.2 witness0.1)) (<= witness0.1 compress0.4)))
; the sample is realizable
(declare-fun target0.21 () Int)
(assert (or (not forall.14) (not (negative.9 witness1.8)) (not (<= (distance.10 target0.21 witness1.8) target1.12))))
(assert (or (not forall.15) (not (positive.2 compress0.4)) (<= (distance.10 target0.21 compress0.4) target1.12)))
; the path
(assert (or (not forall.3) (not (positive.2 witness0.1)) (not (positive.2 compress0.4)) (<= compress0.4 witness0.1)))
; the assumption Triangle
(define-fun term.22 () Bool (or (not forall.20) (<= (distance.10 target0.21 witness1.8) (+ (distance.10 target0.21 compress0.4) (distance.10 compress0.4 witness1.8)))))
(assert term.22)
; the path
(assert (or (not forall.3) (not (positive.2 compress0.4)) (not (positive.2 witness2.11)) (<= witness2.11 compress0.4)))
(assert (or (not forall.3) (not (positive.2 witness2.11)) (not (positive.2 compress0.4)) (<= compress0.4 witness2.11)))
; the assumption Distance
(assert (or (not forall.19) (<= (distance.10 compress0.4 compress0.4) 0 (distance.10 compress0.4 compress0.4))))
(check-sat)
