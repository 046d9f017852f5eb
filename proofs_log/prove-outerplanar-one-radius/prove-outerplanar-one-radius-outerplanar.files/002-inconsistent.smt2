; OuterplanarOneRadius: the failure `inconsistent` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun forall.0 () Bool)
(declare-fun forall.1 () Bool)
(assert (and forall.0 forall.1))
(declare-fun forall.2 () Bool)
(assert forall.2)
; the failure
(declare-fun forall.3 () Bool)
(declare-fun forall.4 () Bool)
(assert (or (not forall.3) (not forall.4)))
(declare-fun witness0.5 () Int)
(declare-fun negative.6 (Int) Bool)
(declare-fun reconstruct0.7 () Int)
(declare-fun distance.8 (Int Int) Int)
(declare-fun radius.9 () Int)
(assert (or forall.3 (and (negative.6 witness0.5) (<= (distance.8 reconstruct0.7 witness0.5) radius.9))))
; the range of a term
(declare-fun positive.10 (Int) Bool)
(declare-fun order.11 () Int)
(define-fun term.12 () Bool (or (and (not (positive.10 witness0.5)) (not (negative.6 witness0.5))) (and (<= 0 witness0.5) (not (<= order.11 witness0.5)))))
(assert (and (or (not (positive.10 witness0.5)) (not (negative.6 witness0.5))) term.12))
(assert (<= 0 radius.9))
; the failure
(declare-fun witness1.13 () Int)
(assert (or forall.4 (and (positive.10 witness1.13) (not (<= (distance.8 reconstruct0.7 witness1.13) radius.9)))))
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
; the assumption Triangle
(declare-fun forall.20 () Bool)
(assert forall.20)
; the assumption LargestRadius
(declare-fun forall.21 () Bool)
(assert forall.21)
; the assumption LeavingABall
(declare-fun forall.22 () Bool)
(assert forall.22)
; the path
(declare-fun compress0.23 () Int)
(assert (or (not forall.1) (not (negative.6 witness0.5)) (not (<= (distance.8 compress0.23 witness0.5) radius.9))))
; the assumption LeavingABall
(declare-fun largest_radius.24 () Int)
(declare-fun forall.25 () Bool)
(assert (or (not forall.22) (not (<= 0 radius.9)) (not (<= radius.9 largest_radius.24)) forall.25))
; the path
(define-fun term.26 () Bool (<= (distance.8 witness0.5 compress0.23) (ite (positive.10 witness0.5) radius.9 (+ radius.9 1)) (distance.8 witness0.5 compress0.23)))
(assert (or (not forall.2) (not (or (positive.10 witness0.5) (negative.6 witness0.5))) (not term.26)))
; the assumption LargestRadius
(define-fun term.27 () Bool (or (not forall.21) (<= (ite (>= 1 (distance.8 compress0.23 witness0.5)) 1 (distance.8 compress0.23 witness0.5)) largest_radius.24)))
(assert term.27)
; the assumption Distance
(define-fun term.28 () Bool (or (not forall.16) (<= (distance.8 compress0.23 witness0.5) (distance.8 witness0.5 compress0.23) (distance.8 compress0.23 witness0.5))))
(assert term.28)
(define-fun term.29 () Bool (<= (distance.8 reconstruct0.7 witness0.5) (distance.8 witness0.5 reconstruct0.7) (distance.8 reconstruct0.7 witness0.5)))
(assert (or (not forall.16) term.29))
; the path
(assert (or (not forall.0) (not (positive.10 witness1.13)) (<= (distance.8 compress0.23 witness1.13) radius.9)))
; the sample is realizable
(declare-fun target0.30 () Int)
(assert (or (not forall.15) (not (positive.10 witness1.13)) (<= (distance.8 target0.30 witness1.13) radius.9)))
; the path
(define-fun term.31 () Bool (<= (distance.8 witness1.13 target0.30) (ite (positive.10 witness1.13) radius.9 (+ radius.9 1)) (distance.8 witness1.13 target0.30)))
(assert (or (not forall.2) (not (or (positive.10 witness1.13) (negative.6 witness1.13))) (not term.31)))
; the assumption Distance
(define-fun term.32 () Bool (<= (distance.8 reconstruct0.7 witness1.13) (distance.8 witness1.13 reconstruct0.7) (distance.8 reconstruct0.7 witness1.13)))
(assert (or (not forall.16) term.32))
; the assumption Triangle
(define-fun term.33 () Bool (<= (distance.8 reconstruct0.7 target0.30) (+ (distance.8 reconstruct0.7 witness1.13) (distance.8 witness1.13 target0.30))))
(assert (or (not forall.20) term.33))
(define-fun term.34 () Bool (<= (distance.8 reconstruct0.7 witness1.13) (+ (distance.8 reconstruct0.7 target0.30) (distance.8 target0.30 witness1.13))))
(assert (or (not forall.20) term.34))
; the assumption Distance
(define-fun term.35 () Bool (or (not forall.16) (<= (distance.8 compress0.23 witness1.13) (distance.8 witness1.13 compress0.23) (distance.8 compress0.23 witness1.13))))
(assert term.35)
(define-fun term.36 () Bool (or (not forall.16) (<= (distance.8 witness1.13 target0.30) (distance.8 target0.30 witness1.13) (distance.8 witness1.13 target0.30))))
(assert term.36)
; the assumption LeavingABall
(declare-fun forall.37 () Bool)
(define-fun term.38 () Bool (or (not forall.25) (not (<= (distance.8 witness1.13 compress0.23) radius.9)) (<= (distance.8 witness1.13 reconstruct0.7) radius.9) (not forall.37)))
(assert term.38)
(declare-fun witness16.39 () Int)
(declare-fun forall.40 () Bool)
(define-fun term.41 () Bool (or forall.37 (and (<= (distance.8 witness1.13 witness16.39) radius.9 (distance.8 witness1.13 witness16.39)) (not forall.40))))
(assert term.41)
; the path
(define-fun term.42 () Bool (<= (distance.8 witness1.13 witness16.39) (ite (positive.10 witness1.13) radius.9 (+ radius.9 1)) (distance.8 witness1.13 witness16.39)))
(assert (or (not forall.2) (not (or (positive.10 witness1.13) (negative.6 witness1.13))) (not term.42)))
; the assumption LargestRadius
(define-fun term.43 () Bool (or (not forall.21) (<= (ite (>= 1 (distance.8 witness1.13 reconstruct0.7)) 1 (distance.8 witness1.13 reconstruct0.7)) largest_radius.24)))
(assert term.43)
; the assumption LeavingABall
(declare-fun forall.44 () Bool)
(define-fun term.45 () Bool (or (not forall.25) (not (<= (distance.8 witness0.5 reconstruct0.7) radius.9)) (<= (distance.8 witness0.5 compress0.23) radius.9) (not forall.44)))
(assert term.45)
(declare-fun witness24.46 () Int)
(declare-fun forall.47 () Bool)
(define-fun term.48 () Bool (or forall.44 (and (<= (distance.8 witness0.5 witness24.46) radius.9 (distance.8 witness0.5 witness24.46)) (not forall.47))))
(assert term.48)
(declare-fun witness25.49 () Int)
(define-fun term.50 () Bool (<= (+ (+ (distance.8 reconstruct0.7 witness24.46) 1) (distance.8 witness25.49 compress0.23)) (distance.8 reconstruct0.7 compress0.23) (+ (+ (distance.8 reconstruct0.7 witness24.46) 1) (distance.8 witness25.49 compress0.23))))
(define-fun term.51 () Bool (and (<= (distance.8 witness0.5 witness25.49) (+ radius.9 1) (distance.8 witness0.5 witness25.49)) (<= (distance.8 witness24.46 witness25.49) 1 (distance.8 witness24.46 witness25.49)) term.50))
(assert (or forall.47 term.51))
; the path
(define-fun term.52 () Bool (<= (distance.8 witness0.5 witness25.49) (ite (positive.10 witness0.5) radius.9 (+ radius.9 1)) (distance.8 witness0.5 witness25.49)))
(assert (or (not forall.2) (not (or (positive.10 witness0.5) (negative.6 witness0.5))) (not term.52)))
(check-sat)
