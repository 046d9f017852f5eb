; Cactus3: the failure `stuck` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun forall.0 () Bool)
(assert (not forall.0))
(declare-fun witness0.1 () Int)
(declare-fun positive.2 (Int) Bool)
(assert (or forall.0 (positive.2 witness0.1)))
(declare-fun forall.3 () Bool)
(assert (not forall.3))
(declare-fun witness1.4 () Int)
(declare-fun negative.5 (Int) Bool)
(assert (or forall.3 (negative.5 witness1.4)))
; the failure
(declare-fun forall.6 () Bool)
(assert forall.6)
; the sample is realizable
(declare-fun target1.7 () Int)
(declare-fun largest_radius.8 () Int)
(declare-fun forall.9 () Bool)
(declare-fun forall.10 () Bool)
(assert (and (<= target1.7 largest_radius.8) forall.9 forall.10))
; the assumption Distance
(declare-fun forall.11 () Bool)
(declare-fun forall.12 () Bool)
(declare-fun forall.13 () Bool)
(declare-fun forall.14 () Bool)
(assert (and forall.11 forall.12 forall.13 forall.14))
; the assumption Triangle
(declare-fun forall.15 () Bool)
(assert forall.15)
; the assumption GoodToBad
(declare-fun forall.16 () Bool)
(declare-fun forall.17 () Bool)
(assert (or forall.16 forall.17 (not forall.6)))
; the sample is realizable
(declare-fun target0.18 () Int)
(declare-fun distance.19 (Int Int) Int)
(assert (or (not forall.9) (not (negative.5 witness1.4)) (not (<= (distance.19 target0.18 witness1.4) target1.7))))
(assert (or (not forall.10) (not (positive.2 witness0.1)) (<= (distance.19 target0.18 witness0.1) target1.7)))
; the failure
(declare-fun forall.20 () Bool)
(declare-fun witness6.21 () Int)
(declare-fun forall.22 () Bool)
(assert (or forall.20 (and (negative.5 witness6.21) (not forall.22))))
(declare-fun witness7.23 () Int)
(define-fun term.24 () Bool (or forall.22 (and (positive.2 witness7.23) (<= (distance.19 target0.18 witness6.21) (distance.19 target0.18 witness7.23)))))
(assert term.24)
; the assumption GoodToBad
(assert (or (not forall.16) (not forall.20)))
; the sample is realizable
(assert (or (not forall.9) (not (negative.5 witness6.21)) (not (<= (distance.19 target0.18 witness6.21) target1.7))))
; the assumption Distance
(define-fun term.25 () Bool (or (not forall.11) (<= (distance.19 target0.18 witness0.1) (distance.19 witness0.1 target0.18) (distance.19 target0.18 witness0.1))))
(assert term.25)
(define-fun term.26 () Bool (or (not forall.11) (<= (distance.19 target0.18 witness1.4) (distance.19 witness1.4 target0.18) (distance.19 target0.18 witness1.4))))
(assert term.26)
(assert (or (not forall.14) (<= (distance.19 witness1.4 witness1.4) 0 (distance.19 witness1.4 witness1.4))))
; the assumption Triangle
(define-fun term.27 () Bool (or (not forall.15) (<= (distance.19 witness1.4 target0.18) (+ (distance.19 witness1.4 witness0.1) (distance.19 witness0.1 target0.18)))))
(assert term.27)
; the assumption GoodToBad
(define-fun term.28 () Bool (or (not forall.17) (not (negative.5 witness1.4)) (not (positive.2 witness0.1)) (not (<= (distance.19 witness1.4 witness1.4) (distance.19 witness1.4 witness0.1)))))
(assert term.28)
; the sample is realizable
(assert (or (not forall.10) (not (positive.2 witness7.23)) (<= (distance.19 target0.18 witness7.23) target1.7)))
(check-sat)
