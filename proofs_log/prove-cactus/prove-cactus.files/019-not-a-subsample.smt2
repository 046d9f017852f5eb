; Cactus: the failure `not-a-subsample` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress4.0 () Int)
(declare-fun positive.1 (Int) Bool)
(declare-fun negative.2 (Int) Bool)
(declare-fun compress0.3 () Int)
(declare-fun compress1.4 () Int)
(declare-fun level.5 (Int Int Int) Int)
(declare-fun compress2.6 () Int)
(declare-fun compress3.7 () Int)
(declare-fun quotient.8 () Int)
(assert (<= 0 (- (+ (level.5 compress0.3 compress1.4 compress2.6) (level.5 compress0.3 compress1.4 compress3.7)) (* 4 quotient.8)) (- 4 1)))
(define-fun term.9 () Bool (and (or (positive.1 compress4.0) (negative.2 compress4.0)) (<= (level.5 compress0.3 compress1.4 compress4.0) (+ (* quotient.8 2) 1) (level.5 compress0.3 compress1.4 compress4.0))))
(assert term.9)
; the failure
(assert (not (or (positive.1 compress4.0) (negative.2 compress4.0))))
(check-sat)
