; Hyperbolic: the failure `inconsistent` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun forall.0 () Bool)
(assert forall.0)
(declare-fun reconstruct0.1 () Int)
(declare-fun compress0.2 () Int)
(declare-fun negative.3 (Int) Bool)
(assert (and (= reconstruct0.1 compress0.2) (negative.3 compress0.2)))
; the failure
(declare-fun forall.4 () Bool)
(declare-fun forall.5 () Bool)
(assert (or (not forall.4) (not forall.5)))
(declare-fun witness1.6 () Int)
(declare-fun successor.7 (Int) Int)
(declare-fun distance.8 (Int Int) Int)
(declare-fun twice_delta.9 () Int)
(define-fun term.10 () Bool (or forall.4 (and (negative.3 witness1.6) (<= (distance.8 (successor.7 reconstruct0.1) witness1.6) (- 0 (+ twice_delta.9 1))))))
(assert term.10)
(declare-fun witness2.11 () Int)
(declare-fun positive.12 (Int) Bool)
(define-fun term.13 () Bool (or forall.5 (and (positive.12 witness2.11) (not (<= (distance.8 (successor.7 reconstruct0.1) witness2.11) (+ 0 twice_delta.9))))))
(assert term.13)
; the assumption Distance
(declare-fun forall.14 () Bool)
(declare-fun forall.15 () Bool)
(declare-fun forall.16 () Bool)
(declare-fun forall.17 () Bool)
(assert (and forall.14 forall.15 forall.16 forall.17))
; the assumption HyperbolicFourPoints
(declare-fun forall.18 () Bool)
(assert forall.18)
; the path
(assert (or (not forall.0) (not (positive.12 witness2.11))))
; the assumption HyperbolicFourPoints
(define-fun term.19 () Bool (<= (- (+ (distance.8 witness1.6 witness2.11) (distance.8 witness2.11 witness2.11)) twice_delta.9) (+ (distance.8 witness1.6 witness2.11) (distance.8 witness2.11 witness2.11))))
(assert (or (not forall.18) term.19))
; the assumption Distance
(assert (or (not forall.15) (<= 0 (distance.8 (successor.7 compress0.2) witness1.6))))
(check-sat)
