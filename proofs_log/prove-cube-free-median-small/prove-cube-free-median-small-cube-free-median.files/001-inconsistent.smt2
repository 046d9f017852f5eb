; CubeFreeMedianSmall: the failure `inconsistent` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun forall.0 () Bool)
(assert forall.0)
; the failure
(assert (not forall.0))
(check-sat)
