"""Times LoRA's gradients in PyTorch, on one thread, for the rows on standard input."""

import json
import sys
import time

import torch
from peft import LoraConfig, get_peft_model
from transformers import AutoModelForCausalLM

torch.set_num_threads(1)
base = AutoModelForCausalLM.from_pretrained(sys.argv[1], dtype=torch.float32)
model = get_peft_model(base, LoraConfig(r=8, lora_alpha=16, target_modules=["q_proj", "v_proj"]))

seconds = []
for row in json.load(sys.stdin):
    ids = torch.tensor([row["ids"]])
    labels = ids.clone()
    labels[0, : row["promptLength"]] = -100
    start = time.process_time()
    model(input_ids=ids, labels=labels, use_cache=False).loss.backward()
    seconds.append(time.process_time() - start)
print(json.dumps(seconds))
