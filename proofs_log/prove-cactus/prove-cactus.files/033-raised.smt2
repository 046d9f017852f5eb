; Cactus: the failure `raised` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun forall.0 () Bool)
(assert (not forall.0))
(declare-fun witness1.1 () Int)
(declare-fun positive.2 (Int) Bool)
(declare-fun forall.3 () Bool)
(assert (or forall.0 (and (positive.2 witness1.1) (not forall.3))))
(declare-fun forall.4 () Bool)
(assert forall.4)
(assert (or (not forall.4) (not (positive.2 witness1.1))))
(check-sat)
