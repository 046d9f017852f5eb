; Cactus: the failure `inconsistent` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress0.0 () Int)
(declare-fun positive.1 (Int) Bool)
(declare-fun forall.2 () Bool)
(assert (and (or (not (<= 0 compress0.0)) (positive.1 compress0.0)) (or (<= 0 compress0.0) forall.2)))
(assert (not (<= 0 compress0.0)))
; the failure
(assert (not forall.2))
(check-sat)
