; Cycle: the failure `inconsistent` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun forall.0 () Bool)
(assert forall.0)
(declare-fun compress0.1 () Int)
(declare-fun negative.2 (Int) Bool)
(declare-fun successor.3 (Int) Int)
(assert (and (negative.2 compress0.1) (not (negative.2 (successor.3 compress0.1)))))
(declare-fun reconstruct0.4 () Int)
(assert (and (= reconstruct0.4 compress0.1) (negative.2 compress0.1)))
; the failure
(declare-fun forall.5 () Bool)
(declare-fun forall.6 () Bool)
(assert (or (not forall.5) (not forall.6)))
(declare-fun witness1.7 () Int)
(declare-fun distance.8 (Int Int) Int)
(assert (or forall.5 (and (negative.2 witness1.7) (<= (distance.8 (successor.3 reconstruct0.4) witness1.7) 0))))
(declare-fun witness2.9 () Int)
(declare-fun positive.10 (Int) Bool)
(assert (or forall.6 (and (positive.10 witness2.9) (not (<= (distance.8 (successor.3 reconstruct0.4) witness2.9) 0)))))
; the assumption Distance
(declare-fun forall.11 () Bool)
(declare-fun forall.12 () Bool)
(declare-fun forall.13 () Bool)
(declare-fun forall.14 () Bool)
(assert (and forall.11 forall.12 forall.13 forall.14))
; the path
(assert (or (not forall.0) (not (positive.10 witness2.9))))
; the assumption Distance
(define-fun term.15 () Bool (or (not forall.13) (not (<= (distance.8 (successor.3 compress0.1) witness1.7) 0 (distance.8 (successor.3 compress0.1) witness1.7))) (= (successor.3 compress0.1) witness1.7)))
(assert term.15)
(assert (or (not forall.12) (<= 0 (distance.8 (successor.3 compress0.1) witness1.7))))
(check-sat)
