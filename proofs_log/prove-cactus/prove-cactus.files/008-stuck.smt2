; Cactus: the failure `stuck` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress0.0 () Int)
(declare-fun positive.1 (Int) Bool)
(declare-fun compress1.2 () Int)
(declare-fun forall.3 () Bool)
(assert (and (positive.1 compress0.0) (positive.1 compress1.2) forall.3))
(declare-fun forall.4 () Bool)
(assert forall.4)
; the failure
(declare-fun forall.5 () Bool)
(assert forall.5)
; the assumption Levels
(declare-fun forall.6 () Bool)
(declare-fun forall.7 () Bool)
(declare-fun forall.8 () Bool)
(declare-fun forall.9 () Bool)
(assert (and forall.6 forall.7 forall.8 forall.9))
; the path
(declare-fun negative.10 (Int) Bool)
(declare-fun level.11 (Int Int Int) Int)
(declare-fun compress2.12 () Int)
(declare-fun compress3.13 () Int)
(declare-fun quotient.14 () Int)
(assert (<= 0 (- (+ (level.11 compress0.0 compress1.2 compress2.12) (level.11 compress0.0 compress1.2 compress3.13)) (* 4 quotient.14)) (- 4 1)))
(define-fun term.15 () Bool (<= (level.11 compress0.0 compress1.2 compress0.0) (+ (* quotient.14 2) 1) (level.11 compress0.0 compress1.2 compress0.0)))
(assert (or (not forall.4) (not (or (positive.1 compress0.0) (negative.10 compress0.0))) (not term.15)))
; the failure
(define-fun term.16 () Bool (or (not forall.5) (not (or (positive.1 compress0.0) (negative.10 compress0.0))) (<= (+ (* quotient.14 2) 1) (level.11 compress0.0 compress1.2 compress0.0))))
(assert term.16)
; the assumption Levels
(assert (or (not forall.6) (<= (level.11 compress0.0 compress1.2 compress0.0) 0 (level.11 compress0.0 compress1.2 compress0.0))))
(assert (or (not forall.7) (<= 0 (level.11 compress0.0 compress1.2 compress2.12))))
(assert (or (not forall.7) (<= 0 (level.11 compress0.0 compress1.2 compress3.13))))
(check-sat)
