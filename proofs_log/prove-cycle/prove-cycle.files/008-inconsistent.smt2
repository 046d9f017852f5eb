; Cycle: the failure `inconsistent` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress2.0 () Int)
(declare-fun positive.1 (Int) Bool)
(declare-fun forall.2 () Bool)
(assert (and (positive.1 compress2.0) forall.2))
(declare-fun compress1.3 () Int)
(declare-fun compress3.4 () Int)
(assert (and (not (positive.1 compress1.3)) (not (positive.1 compress2.0)) (not (positive.1 compress3.4))))
(check-sat)
