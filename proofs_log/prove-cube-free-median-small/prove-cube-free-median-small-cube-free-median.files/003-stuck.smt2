; CubeFreeMedianSmall: the failure `stuck` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress0.0 () Int)
(declare-fun positive.1 (Int) Bool)
(declare-fun compress1.2 () Int)
(declare-fun forall.3 () Bool)
(declare-fun forall.4 () Bool)
(assert (and (positive.1 compress0.0) (positive.1 compress1.2) forall.3 (not forall.4)))
; the failure
(assert forall.4)
(check-sat)
