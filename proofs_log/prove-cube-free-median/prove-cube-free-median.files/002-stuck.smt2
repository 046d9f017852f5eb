; CubeFreeMedian: the failure `stuck` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress0.0 () Int)
(declare-fun positive.1 (Int) Bool)
(declare-fun compress1.2 () Int)
(declare-fun forall.3 () Bool)
(assert (and (positive.1 compress0.0) (positive.1 compress1.2) forall.3))
; the failure
(declare-fun forall.4 () Bool)
(assert forall.4)
; the sample is realizable
(declare-fun target1.5 () Int)
(declare-fun largest_radius.6 () Int)
(declare-fun forall.7 () Bool)
(declare-fun forall.8 () Bool)
(assert (and (<= target1.5 largest_radius.6) forall.7 forall.8))
; the assumption Distance
(declare-fun forall.9 () Bool)
(declare-fun forall.10 () Bool)
(declare-fun forall.11 () Bool)
(declare-fun forall.12 () Bool)
(assert (and forall.9 forall.10 forall.11 forall.12))
; the assumption Triangle
(declare-fun forall.13 () Bool)
(assert forall.13)
; the assumption CubeFree
(declare-fun forall.14 () Bool)
(assert forall.14)
; the sample is realizable
(declare-fun target0.15 () Int)
(declare-fun distance.16 (Int Int) Int)
(assert (or (not forall.8) (not (positive.1 compress0.0)) (<= (distance.16 target0.15 compress0.0) target1.5)))
(assert (or (not forall.8) (not (positive.1 compress1.2)) (<= (distance.16 target0.15 compress1.2) target1.5)))
; the path
(define-fun term.17 () Bool (or (not forall.3) (not (positive.1 compress1.2)) (<= (distance.16 compress1.2 compress1.2) (distance.16 compress0.0 compress1.2))))
(assert term.17)
; the assumption Distance
(define-fun term.18 () Bool (or (not forall.9) (<= (distance.16 compress0.0 target0.15) (distance.16 target0.15 compress0.0) (distance.16 compress0.0 target0.15))))
(assert term.18)
; the assumption Triangle
(define-fun term.19 () Bool (<= (distance.16 compress0.0 compress1.2) (+ (distance.16 compress0.0 compress1.2) (distance.16 compress1.2 compress1.2))))
(assert (or (not forall.13) term.19))
(define-fun term.20 () Bool (or (not forall.13) (<= (distance.16 compress0.0 compress1.2) (+ (distance.16 compress0.0 target0.15) (distance.16 target0.15 compress1.2)))))
(assert term.20)
; the assumption Distance
(define-fun term.21 () Bool (or (not forall.9) (<= (distance.16 compress1.2 target0.15) (distance.16 target0.15 compress1.2) (distance.16 compress1.2 target0.15))))
(assert term.21)
; the assumption CubeFree
(declare-fun forall.22 () Bool)
(assert (or (not forall.14) (not forall.22)))
(declare-fun witness3.23 () Int)
(define-fun term.24 () Bool (<= (+ (distance.16 compress0.0 witness3.23) (distance.16 witness3.23 compress1.2)) (distance.16 compress0.0 compress1.2) (+ (distance.16 compress0.0 witness3.23) (distance.16 witness3.23 compress1.2))))
(define-fun term.25 () Bool (<= (+ (distance.16 compress1.2 witness3.23) (distance.16 witness3.23 target0.15)) (distance.16 compress1.2 target0.15) (+ (distance.16 compress1.2 witness3.23) (distance.16 witness3.23 target0.15))))
(define-fun term.26 () Bool (<= (+ (distance.16 target0.15 witness3.23) (distance.16 witness3.23 compress0.0)) (distance.16 target0.15 compress0.0) (+ (distance.16 target0.15 witness3.23) (distance.16 witness3.23 compress0.0))))
(declare-fun forall.27 () Bool)
(assert (or forall.22 (and term.24 term.25 term.26 forall.27)))
; the assumption Distance
(define-fun term.28 () Bool (or (not forall.9) (<= (distance.16 compress0.0 witness3.23) (distance.16 witness3.23 compress0.0) (distance.16 compress0.0 witness3.23))))
(assert term.28)
(define-fun term.29 () Bool (or (not forall.9) (<= (distance.16 compress1.2 witness3.23) (distance.16 witness3.23 compress1.2) (distance.16 compress1.2 witness3.23))))
(assert term.29)
; the assumption Triangle
(define-fun term.30 () Bool (or (not forall.13) (<= (distance.16 compress0.0 target0.15) (+ (distance.16 compress0.0 witness3.23) (distance.16 witness3.23 target0.15)))))
(assert term.30)
(define-fun term.31 () Bool (or (not forall.13) (<= (distance.16 target0.15 compress1.2) (+ (distance.16 target0.15 witness3.23) (distance.16 witness3.23 compress1.2)))))
(assert term.31)
; the failure
(declare-fun forall.32 () Bool)
(assert (or (not forall.4) (not term.24) forall.32))
(declare-fun forall.33 () Bool)
(declare-fun forall.34 () Bool)
(define-fun term.35 () Bool (or (not forall.32) (not (<= 0 (- target1.5 (distance.16 target0.15 witness3.23)))) (not (<= (- target1.5 (distance.16 target0.15 witness3.23)) largest_radius.6)) (not forall.33) (not forall.34)))
(assert term.35)
(declare-fun witness9.36 () Int)
(define-fun term.37 () Bool (and (positive.1 witness9.36) (not (<= (distance.16 witness3.23 witness9.36) (- target1.5 (distance.16 target0.15 witness3.23))))))
(assert (or forall.33 term.37))
(declare-fun witness10.38 () Int)
(declare-fun negative.39 (Int) Bool)
(define-fun term.40 () Bool (and (negative.39 witness10.38) (<= (distance.16 witness3.23 witness10.38) (- target1.5 (distance.16 target0.15 witness3.23)))))
(assert (or forall.34 term.40))
; the sample is realizable
(assert (or (not forall.8) (not (positive.1 witness9.36)) (<= (distance.16 target0.15 witness9.36) target1.5)))
; the path
(define-fun term.41 () Bool (or (not forall.3) (not (positive.1 compress0.0)) (not (positive.1 witness9.36)) (<= (distance.16 compress0.0 witness9.36) (distance.16 compress0.0 compress1.2))))
(assert term.41)
(define-fun term.42 () Bool (or (not forall.3) (not (positive.1 compress1.2)) (not (positive.1 witness9.36)) (<= (distance.16 compress1.2 witness9.36) (distance.16 compress0.0 compress1.2))))
(assert term.42)
; the assumption Distance
(define-fun term.43 () Bool (or (not forall.9) (<= (distance.16 witness3.23 witness9.36) (distance.16 witness9.36 witness3.23) (distance.16 witness3.23 witness9.36))))
(assert term.43)
(define-fun term.44 () Bool (or (not forall.9) (<= (distance.16 compress0.0 witness9.36) (distance.16 witness9.36 compress0.0) (distance.16 compress0.0 witness9.36))))
(assert term.44)
(define-fun term.45 () Bool (or (not forall.9) (<= (distance.16 compress1.2 witness9.36) (distance.16 witness9.36 compress1.2) (distance.16 compress1.2 witness9.36))))
(assert term.45)
(define-fun term.46 () Bool (or (not forall.9) (<= (distance.16 target0.15 witness9.36) (distance.16 witness9.36 target0.15) (distance.16 target0.15 witness9.36))))
(assert term.46)
; the assumption CubeFree
(define-fun term.47 () Bool (<= (+ (distance.16 witness9.36 witness3.23) (distance.16 witness3.23 compress0.0)) (distance.16 witness9.36 compress0.0) (+ (distance.16 witness9.36 witness3.23) (distance.16 witness3.23 compress0.0))))
(define-fun term.48 () Bool (<= (+ (distance.16 witness9.36 witness3.23) (distance.16 witness3.23 compress1.2)) (distance.16 witness9.36 compress1.2) (+ (distance.16 witness9.36 witness3.23) (distance.16 witness3.23 compress1.2))))
(define-fun term.49 () Bool (<= (+ (distance.16 witness9.36 witness3.23) (distance.16 witness3.23 target0.15)) (distance.16 witness9.36 target0.15) (+ (distance.16 witness9.36 witness3.23) (distance.16 witness3.23 target0.15))))
(assert (or (not forall.27) term.47 term.48 term.49))
; the assumption Triangle
(define-fun term.50 () Bool (<= (distance.16 target0.15 witness10.38) (+ (distance.16 target0.15 witness3.23) (distance.16 witness3.23 witness10.38))))
(assert (or (not forall.13) term.50))
; the sample is realizable
(assert (or (not forall.7) (not (negative.39 witness10.38)) (not (<= (distance.16 target0.15 witness10.38) target1.5))))
(check-sat)
