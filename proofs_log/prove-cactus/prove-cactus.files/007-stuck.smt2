; Cactus: the failure `stuck` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun forall.0 () Bool)
(assert (not forall.0))
(declare-fun witness1.1 () Int)
(declare-fun positive.2 (Int) Bool)
(declare-fun forall.3 () Bool)
(assert (or forall.0 (and (positive.2 witness1.1) (not forall.3))))
(declare-fun witness2.4 () Int)
(assert (or forall.3 (and (positive.2 witness2.4) (not (<= witness2.4 witness1.1)))))
(declare-fun compress0.5 () Int)
(declare-fun compress1.6 () Int)
(declare-fun forall.7 () Bool)
(assert (and (positive.2 compress0.5) (positive.2 compress1.6) forall.7))
; the failure
(declare-fun forall.8 () Bool)
(assert forall.8)
; the sample is realizable
(declare-fun target1.9 () Int)
(declare-fun largest_radius.10 () Int)
(declare-fun forall.11 () Bool)
(declare-fun forall.12 () Bool)
(assert (and (<= target1.9 largest_radius.10) forall.11 forall.12))
; the assumption Distance
(declare-fun forall.13 () Bool)
(declare-fun forall.14 () Bool)
(declare-fun forall.15 () Bool)
(declare-fun forall.16 () Bool)
(assert (and forall.13 forall.14 forall.15 forall.16))
; the assumption Triangle
(declare-fun forall.17 () Bool)
(assert forall.17)
; the assumption Levels
(declare-fun forall.18 () Bool)
(declare-fun forall.19 () Bool)
(declare-fun forall.20 () Bool)
(declare-fun forall.21 () Bool)
(assert (and forall.18 forall.19 forall.20 forall.21))
; the assumption Gates
(declare-fun forall.22 () Bool)
(declare-fun forall.23 () Bool)
(declare-fun forall.24 () Bool)
(declare-fun forall.25 () Bool)
(assert (and forall.22 forall.23 forall.24 forall.25))
; the assumption ThroughGate
(declare-fun forall.26 () Bool)
(assert forall.26)
; the assumption ThroughHinge
(declare-fun forall.27 () Bool)
(assert forall.27)
; the assumption ChainArcs
(declare-fun forall.28 () Bool)
(assert forall.28)
; the sample is realizable
(declare-fun target0.29 () Int)
(declare-fun distance.30 (Int Int) Int)
(assert (or (not forall.12) (not (positive.2 compress0.5)) (<= (distance.30 target0.29 compress0.5) target1.9)))
; the path
(define-fun term.31 () Bool (or (not forall.7) (not (positive.2 witness1.1)) (not (positive.2 witness2.4)) (<= (distance.30 witness1.1 witness2.4) (distance.30 compress0.5 compress1.6))))
(assert term.31)
; the assumption Distance
(define-fun term.32 () Bool (or (not forall.15) (not (<= (distance.30 witness1.1 witness2.4) 0 (distance.30 witness1.1 witness2.4))) (= witness1.1 witness2.4)))
(assert term.32)
(assert (or (not forall.14) (<= 0 (distance.30 witness1.1 witness2.4))))
(assert (or (not forall.16) (<= (distance.30 compress0.5 compress0.5) 0 (distance.30 compress0.5 compress0.5))))
(assert (or (not forall.16) (<= (distance.30 compress1.6 compress1.6) 0 (distance.30 compress1.6 compress1.6))))
(define-fun term.33 () Bool (or (not forall.13) (<= (distance.30 compress0.5 compress1.6) (distance.30 compress1.6 compress0.5) (distance.30 compress0.5 compress1.6))))
(assert term.33)
; the assumption Gates
(declare-fun gate.34 (Int Int Int) Int)
(assert (or (not forall.22) (= (gate.34 compress0.5 compress1.6 compress0.5) compress0.5)))
; the assumption ThroughHinge
(define-fun term.35 () Bool (<= (+ (distance.30 compress1.6 compress0.5) (distance.30 compress0.5 compress1.6)) (+ (distance.30 compress1.6 compress1.6) (distance.30 compress0.5 compress0.5)) (+ (distance.30 compress1.6 compress0.5) (distance.30 compress0.5 compress1.6))))
(declare-fun level.36 (Int Int Int) Int)
(define-fun term.37 () Bool (<= (level.36 compress0.5 compress1.6 compress1.6) (level.36 compress0.5 compress1.6 compress0.5) (level.36 compress0.5 compress1.6 compress1.6)))
(declare-fun quotient.38 () Int)
(assert (<= 0 (- (level.36 compress0.5 compress1.6 compress1.6) (* 2 quotient.38)) (- 2 1)))
(define-fun term.39 () Bool (<= (- (level.36 compress0.5 compress1.6 compress1.6) (* 2 quotient.38)) 0 (- (level.36 compress0.5 compress1.6 compress1.6) (* 2 quotient.38))))
(define-fun term.40 () Bool (or (not forall.27) term.35 (not term.37) (not term.39) (not (= (gate.34 compress0.5 compress1.6 compress0.5) compress0.5))))
(assert term.40)
; the assumption Levels
(assert (or (not forall.19) (<= 0 (level.36 compress0.5 compress1.6 target0.29))))
(assert (or (not forall.21) term.39))
; the assumption Gates
(assert (or (not forall.23) (= (gate.34 compress0.5 compress1.6 compress1.6) compress1.6)))
(define-fun term.41 () Bool (= (gate.34 compress0.5 compress1.6 (gate.34 compress0.5 compress1.6 target0.29)) (gate.34 compress0.5 compress1.6 target0.29)))
(assert (or (not forall.24) term.41))
; the assumption Levels
(define-fun term.42 () Bool (<= (level.36 compress0.5 compress1.6 (gate.34 compress0.5 compress1.6 target0.29)) (level.36 compress0.5 compress1.6 compress1.6)))
(assert (or (not forall.20) term.42))
; the assumption Gates
(define-fun term.43 () Bool (<= (level.36 compress0.5 compress1.6 (gate.34 compress0.5 compress1.6 target0.29)) (level.36 compress0.5 compress1.6 target0.29) (level.36 compress0.5 compress1.6 (gate.34 compress0.5 compress1.6 target0.29))))
(assert (or (not forall.25) term.43))
; the assumption ThroughGate
(define-fun term.44 () Int (+ (distance.30 target0.29 (gate.34 compress0.5 compress1.6 target0.29)) (distance.30 (gate.34 compress0.5 compress1.6 target0.29) compress0.5)))
(define-fun term.45 () Bool (or (not forall.26) (<= term.44 (distance.30 target0.29 compress0.5) term.44) (not (= (gate.34 compress0.5 compress1.6 compress0.5) compress0.5))))
(assert term.45)
; the assumption Distance
(define-fun term.46 () Bool (<= (distance.30 compress0.5 (gate.34 compress0.5 compress1.6 target0.29)) (distance.30 (gate.34 compress0.5 compress1.6 target0.29) compress0.5) (distance.30 compress0.5 (gate.34 compress0.5 compress1.6 target0.29))))
(assert (or (not forall.13) term.46))
; the assumption Levels
(define-fun term.47 () Bool (or (not forall.18) (<= (level.36 compress0.5 compress1.6 compress0.5) 0 (level.36 compress0.5 compress1.6 compress0.5))))
(assert term.47)
; the assumption ChainArcs
(declare-fun forall.48 () Bool)
(assert (or (not forall.28) (= compress0.5 compress1.6) (not term.41) (not forall.48)))
(declare-fun witness11.49 () Int)
(declare-fun steps.50 (Int Int) Int)
(define-fun term.51 () Bool (<= (steps.50 (gate.34 compress0.5 compress1.6 target0.29) witness11.49) 1 (steps.50 (gate.34 compress0.5 compress1.6 target0.29) witness11.49)))
(assert (or forall.48 (and term.51 (= (gate.34 compress0.5 compress1.6 witness11.49) witness11.49))))
; the failure
(declare-fun forall.52 () Bool)
(declare-fun forall.53 () Bool)
(assert (or (not forall.8) (not term.41) (not forall.52) forall.53))
(declare-fun witness12.54 () Int)
(declare-fun negative.55 (Int) Bool)
(declare-fun forall.56 () Bool)
(assert (or forall.52 (and (negative.55 witness12.54) (not forall.56))))
(declare-fun witness13.57 () Int)
(define-fun term.58 () Bool (<= (distance.30 (gate.34 compress0.5 compress1.6 target0.29) witness12.54) (distance.30 (gate.34 compress0.5 compress1.6 target0.29) witness13.57)))
(assert (or forall.56 (and (positive.2 witness13.57) term.58)))
(assert (or (not forall.53) (not (= (gate.34 compress0.5 compress1.6 witness11.49) witness11.49)) (not term.51)))
; the sample is realizable
(assert (or (not forall.11) (not (negative.55 witness12.54)) (not (<= (distance.30 target0.29 witness12.54) target1.9))))
(assert (or (not forall.12) (not (positive.2 witness13.57)) (<= (distance.30 target0.29 witness13.57) target1.9)))
; the path
(define-fun term.59 () Bool (or (not forall.7) (not (positive.2 compress1.6)) (not (positive.2 witness13.57)) (<= (distance.30 compress1.6 witness13.57) (distance.30 compress0.5 compress1.6))))
(assert term.59)
; the assumption ThroughGate
(define-fun term.60 () Int (+ (distance.30 target0.29 (gate.34 compress0.5 compress1.6 target0.29)) (distance.30 (gate.34 compress0.5 compress1.6 target0.29) witness13.57)))
(define-fun term.61 () Bool (or (not forall.26) (<= term.60 (distance.30 target0.29 witness13.57) term.60) (= (gate.34 compress0.5 compress1.6 target0.29) (gate.34 compress0.5 compress1.6 witness13.57))))
(assert term.61)
; the assumption Distance
(define-fun term.62 () Bool (<= (distance.30 compress1.6 witness13.57) (distance.30 witness13.57 compress1.6) (distance.30 compress1.6 witness13.57)))
(assert (or (not forall.13) term.62))
; the assumption ThroughGate
(define-fun term.63 () Int (+ (distance.30 witness13.57 (gate.34 compress0.5 compress1.6 witness13.57)) (distance.30 (gate.34 compress0.5 compress1.6 witness13.57) compress1.6)))
(define-fun term.64 () Bool (or (not forall.26) (<= term.63 (distance.30 witness13.57 compress1.6) term.63) (not (= (gate.34 compress0.5 compress1.6 compress1.6) compress1.6))))
(assert term.64)
; the assumption Distance
(define-fun term.65 () Bool (<= (distance.30 witness13.57 (gate.34 compress0.5 compress1.6 witness13.57)) (distance.30 (gate.34 compress0.5 compress1.6 witness13.57) witness13.57) (distance.30 witness13.57 (gate.34 compress0.5 compress1.6 witness13.57))))
(assert (or (not forall.13) term.65))
; the assumption Triangle
(define-fun term.66 () Int (+ (distance.30 target0.29 (gate.34 compress0.5 compress1.6 target0.29)) (distance.30 (gate.34 compress0.5 compress1.6 target0.29) witness12.54)))
(assert (or (not forall.17) (<= (distance.30 target0.29 witness12.54) term.66)))
(define-fun term.67 () Int (+ (distance.30 compress0.5 (gate.34 compress0.5 compress1.6 target0.29)) (distance.30 (gate.34 compress0.5 compress1.6 target0.29) compress1.6)))
(assert (or (not forall.17) (<= (distance.30 compress0.5 compress1.6) term.67)))
(check-sat)
