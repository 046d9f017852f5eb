; Cactus3: the failure `stuck` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress2.0 () Int)
(declare-fun positive.1 (Int) Bool)
(declare-fun compress3.2 () Int)
(define-fun term.3 () Bool (or (and (positive.1 compress2.0) (positive.1 compress3.2) (not (<= compress3.2 compress2.0))) (and (positive.1 compress3.2) (positive.1 compress2.0) (not (<= compress2.0 compress3.2)))))
(assert term.3)
; the failure
(define-fun term.4 () Bool (and (or (not (positive.1 compress2.0)) (not (positive.1 compress3.2)) (<= compress3.2 compress2.0)) (or (not (positive.1 compress3.2)) (not (positive.1 compress2.0)) (<= compress2.0 compress3.2))))
(assert term.4)
(check-sat)
