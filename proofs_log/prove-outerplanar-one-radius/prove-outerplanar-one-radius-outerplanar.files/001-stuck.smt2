; OuterplanarOneRadius: the failure `stuck` on one path. This has no model.
(set-logic QF_UFLIA)
; the failure
(declare-fun forall.0 () Bool)
(assert forall.0)
; the sample is realizable
(declare-fun forall.1 () Bool)
(declare-fun forall.2 () Bool)
(assert (and forall.1 forall.2))
; the failure
(assert (or (not forall.0) (not forall.2) (not forall.1)))
(check-sat)
