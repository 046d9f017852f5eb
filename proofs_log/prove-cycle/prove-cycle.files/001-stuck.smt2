; Cycle: the failure `stuck` on one path. This has no model.
(set-logic QF_UFLIA)
; the failure
(declare-fun forall.0 () Bool)
(assert forall.0)
; the sample is realizable
(declare-fun target1.1 () Int)
(declare-fun largest_radius.2 () Int)
(declare-fun forall.3 () Bool)
(declare-fun forall.4 () Bool)
(assert (and (<= target1.1 largest_radius.2) forall.3 forall.4))
; the failure
(assert (or (not forall.0) (not (<= target1.1 largest_radius.2))))
(check-sat)
