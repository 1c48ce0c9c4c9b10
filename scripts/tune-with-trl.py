"""Tunes one LoRA adapter with TRL, on a folder from `whywrong train export --for trl`.

Needs `pip install trl peft`. docs/lab.md has the recipe that this is part of.
"""

import argparse

import torch
from datasets import load_dataset
from peft import LoraConfig
from transformers import EarlyStoppingCallback
from trl import SFTConfig, SFTTrainer

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("base", help="the original model: a hub id or a folder")
parser.add_argument("data", help="the folder with train.jsonl and valid.jsonl")
parser.add_argument("out", help="the folder for the adapter")
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--batch-size", type=int, default=8)
parser.add_argument("--epochs", type=int, default=4)
parser.add_argument("--learning-rate", type=float, default=2e-4)
parser.add_argument("--all-layers", action="store_true", help="adapt every projection, not just q and v")
parser.add_argument("--max-steps", type=int, default=-1, help="stop early, for a trial")
args = parser.parse_args()

files = {split: f"{args.data}/{split}.jsonl" for split in ("train", "valid")}
data = load_dataset("json", data_files=files)
has_gpu = torch.cuda.is_available()

trainer = SFTTrainer(
    model=args.base,
    train_dataset=data["train"],
    eval_dataset=data["valid"],
    peft_config=LoraConfig(
        r=8,
        lora_alpha=16,
        target_modules="all-linear" if args.all_layers else ["q_proj", "v_proj"],
        task_type="CAUSAL_LM",
    ),
    callbacks=[EarlyStoppingCallback(early_stopping_patience=1)],
    args=SFTConfig(
        output_dir=args.out,
        model_init_kwargs={"dtype": "bfloat16" if has_gpu else "float32"},
        bf16=has_gpu,
        gradient_checkpointing=has_gpu,
        completion_only_loss=True,
        num_train_epochs=args.epochs,
        max_steps=args.max_steps,
        learning_rate=args.learning_rate,
        per_device_train_batch_size=args.batch_size,
        per_device_eval_batch_size=args.batch_size,
        eval_strategy="epoch",
        save_strategy="epoch",
        load_best_model_at_end=True,
        metric_for_best_model="eval_loss",
        logging_steps=1,
        report_to="none",
        seed=args.seed,
    ),
)
trainer.train()
trainer.save_model()
