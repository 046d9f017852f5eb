; IntervalPlain: the failure `inconsistent` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress1.0 () Int)
(declare-fun positive.1 (Int) Bool)
(declare-fun forall.2 () Bool)
(assert (and (positive.1 compress1.0) forall.2))
(declare-fun compress0.3 () Int)
(declare-fun compress4.4 () Int)
(declare-fun compress5.5 () Int)
(define-fun term.6 () Bool (and (not (positive.1 compress0.3)) (not (positive.1 compress1.0)) (or (not (positive.1 compress4.4)) (not (<= 0 compress4.4))) (or (not (positive.1 compress5.5)) (not (<= 0 compress5.5)))))
(assert term.6)
(check-sat)
