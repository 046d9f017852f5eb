; Cycle: the failure `stuck` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun forall.0 () Bool)
(assert (not forall.0))
; the failure
(declare-fun forall.1 () Bool)
(assert forall.1)
; the sample is realizable
(declare-fun target1.2 () Int)
(declare-fun largest_radius.3 () Int)
(declare-fun forall.4 () Bool)
(declare-fun forall.5 () Bool)
(assert (and (<= target1.2 largest_radius.3) forall.4 forall.5))
; the range of a term
(assert (and (<= 0 target1.2) (<= target1.2 largest_radius.3)))
; the assumption Distance
(declare-fun forall.6 () Bool)
(declare-fun forall.7 () Bool)
(declare-fun forall.8 () Bool)
(declare-fun forall.9 () Bool)
(assert (and forall.6 forall.7 forall.8 forall.9))
; the assumption Successor
(declare-fun forall.10 () Bool)
(assert (or forall.0 forall.10 (not forall.1)))
(declare-fun target0.11 () Int)
(declare-fun negative.12 (Int) Bool)
(assert (or (not forall.10) (negative.12 target0.11)))
; the sample is realizable
(declare-fun distance.13 (Int Int) Int)
(assert (or (not forall.4) (not (negative.12 target0.11)) (not (<= (distance.13 target0.11 target0.11) target1.2))))
; the assumption Distance
(assert (or (not forall.9) (<= (distance.13 target0.11 target0.11) 0 (distance.13 target0.11 target0.11))))
(check-sat)
