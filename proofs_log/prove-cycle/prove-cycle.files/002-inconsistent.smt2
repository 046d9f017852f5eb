; Cycle: the failure `inconsistent` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun forall.0 () Bool)
(assert forall.0)
(declare-fun reconstruct1.1 () Int)
(declare-fun largest_radius.2 () Int)
(declare-fun forall.3 () Bool)
(assert (and (<= reconstruct1.1 largest_radius.2) forall.3))
; the range of a term
(assert (and (<= 0 reconstruct1.1) (<= reconstruct1.1 largest_radius.2)))
; the failure
(declare-fun forall.4 () Bool)
(declare-fun forall.5 () Bool)
(assert (or (not forall.4) (not forall.5)))
(declare-fun witness1.6 () Int)
(declare-fun negative.7 (Int) Bool)
(declare-fun reconstruct0.8 () Int)
(declare-fun distance.9 (Int Int) Int)
(assert (or forall.4 (and (negative.7 witness1.6) (<= (distance.9 reconstruct0.8 witness1.6) reconstruct1.1))))
(declare-fun witness2.10 () Int)
(declare-fun positive.11 (Int) Bool)
(assert (or forall.5 (and (positive.11 witness2.10) (not (<= (distance.9 reconstruct0.8 witness2.10) reconstruct1.1)))))
; the assumption LargestRadius
(declare-fun forall.12 () Bool)
(assert forall.12)
; the path
(assert (or (not forall.0) (not (negative.7 witness1.6))))
(assert (or (not forall.3) (not (<= 0 largest_radius.2)) (<= largest_radius.2 reconstruct1.1)))
; the assumption LargestRadius
(define-fun term.13 () Bool (or (not forall.12) (<= (ite (>= 1 (distance.9 reconstruct0.8 witness2.10)) 1 (distance.9 reconstruct0.8 witness2.10)) largest_radius.2)))
(assert term.13)
(check-sat)
