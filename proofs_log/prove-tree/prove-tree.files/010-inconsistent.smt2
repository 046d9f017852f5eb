; Tree: the failure `inconsistent` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress0.0 () Int)
(declare-fun positive.1 (Int) Bool)
(declare-fun compress1.2 () Int)
(declare-fun forall.3 () Bool)
(assert (and (positive.1 compress0.0) (positive.1 compress1.2) forall.3))
(declare-fun compress2.4 () Int)
(declare-fun distance.5 (Int Int) Int)
(define-fun term.6 () Bool (and (or (<= (distance.5 compress0.0 compress2.4) (distance.5 compress1.2 compress2.4)) (not (positive.1 compress0.0))) (or (not (<= (distance.5 compress0.0 compress2.4) (distance.5 compress1.2 compress2.4))) (not (positive.1 compress1.2))) (or (not (positive.1 compress2.4)) (not (<= 0 compress2.4)))))
(assert term.6)
(check-sat)
