; CubeFreeMedianSmall: the failure `stuck` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress0.0 () Int)
(declare-fun compress2.1 () Int)
(declare-fun distance.2 (Int Int) Int)
(declare-fun compress1.3 () Int)
(define-fun term.4 () Bool (<= (+ (distance.2 compress0.0 compress2.1) (distance.2 compress2.1 compress1.3)) (distance.2 compress0.0 compress1.3) (+ (distance.2 compress0.0 compress2.1) (distance.2 compress2.1 compress1.3))))
(declare-fun quotient.5 () Int)
(assert (<= 0 (- (distance.2 compress0.0 compress1.3) (* 2 quotient.5)) (- 2 1)))
(declare-fun forall.6 () Bool)
(declare-fun forall.7 () Bool)
(declare-fun forall.8 () Bool)
(define-fun term.9 () Bool (and term.4 (<= (distance.2 compress0.0 compress2.1) quotient.5 (distance.2 compress0.0 compress2.1)) forall.6 forall.7 forall.8))
(assert term.9)
(declare-fun first.10 (Int Int) Int)
(define-fun term.11 () Bool (<= (distance.2 (first.10 compress0.0 compress1.3) compress2.1) 0 (distance.2 (first.10 compress0.0 compress1.3) compress2.1)))
(assert (not term.11))
; the failure
(declare-fun forall.12 () Bool)
(assert forall.12)
; the assumption Distance
(declare-fun forall.13 () Bool)
(declare-fun forall.14 () Bool)
(declare-fun forall.15 () Bool)
(declare-fun forall.16 () Bool)
(assert (and forall.13 forall.14 forall.15 forall.16))
; the assumption RowHasNoGap
(declare-fun forall.17 () Bool)
(assert forall.17)
; the assumption Distance
(assert (or (not forall.14) (<= 0 (distance.2 (first.10 compress0.0 compress1.3) compress2.1))))
; the assumption RowHasNoGap
(define-fun term.18 () Bool (or (not forall.17) (not term.4) (not (<= (distance.2 compress0.0 compress2.1) quotient.5 (distance.2 compress0.0 compress2.1))) term.11 (not forall.12)))
(assert term.18)
(check-sat)
